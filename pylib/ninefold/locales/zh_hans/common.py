"""Phrases that every widget shares."""

PHRASES = {
    "between_items": "、",
    "between_sentences": "",
    "undo": "撤销",
    "redo": "重做",
    "reset": "重新开始",
    "link": "复制链接",
    "link_ready": "用这个链接可以打开你现在看到的内容。",
    "link_label": "链接",
    "nothing_to_undo": "没有可以撤销的操作。",
    "nothing_to_redo": "没有可以重做的操作。",
    "working": "正在计算……已算了 {count:,} 步",
    "stop": "停止",
    "stopped": "已停止。",
    "resume": "继续",
    "unknown_action": "这个按钮现在不起作用。",
    "damaged_state": "这里的状态已损坏，因此重新开始了。",
    "bad_link": "链接未能打开。{cause}",
    "link_version": "它来自更新版本的网站，或者已经损坏。",
    "go": "确定",
}
