"""Phrases that every widget shares."""

PHRASES = {
    "between_items": "、",
    "between_sentences": "",
    "undo": "復原",
    "redo": "重做",
    "reset": "重新開始",
    "link": "複製連結",
    "link_ready": "用這個連結可以開啟你現在看到的內容。",
    "link_label": "連結",
    "nothing_to_undo": "沒有可以復原的動作。",
    "nothing_to_redo": "沒有可以重做的動作。",
    "working": "正在計算……已算了 {count:,} 步",
    "stop": "停止",
    "stopped": "已停止。",
    "resume": "繼續",
    "unknown_action": "這個按鈕現在沒有作用。",
    "damaged_state": "這裡的狀態已損壞，因此重新開始了。",
    "bad_link": "連結無法開啟。{cause}",
    "link_version": "它來自較新版本的網站，或者已經損壞。",
    "go": "確定",
}
