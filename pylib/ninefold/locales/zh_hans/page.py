"""The scripts of every page. They fill these blanks themselves, so they take no format."""

PHRASES = {
    "copy": "复制",
    "copy_done": "已复制",
    "searching": "正在搜索…",
    "found": "找到 {count} 个页面",
    "found_first": "最相关的 {count} 个页面",
    "found_nothing": "没有页面含有“{words}”。",
    "search_failed": "搜索功能加载失败。请检查网络后重试。",
    "saving": "正在保存… {percent}%，共 {megabytes} MB",
    "saved": "整个课程已保存在本机，可以离线使用。",
    "save_failed": "有文件下载失败，保存已中断。再按一次即可继续。",
    "save_no_room": "浏览器的存储空间不足以保存整个课程。",
}
