"""The scripts of every page. They fill these blanks themselves, so they take no format."""

PHRASES = {
    "copy": "複製",
    "copy_done": "已複製",
    "searching": "搜尋中…",
    "found": "找到 {count} 個頁面",
    "found_first": "最相關的 {count} 個頁面",
    "found_nothing": "沒有頁面含有「{words}」。",
    "search_failed": "搜尋功能載入失敗。請檢查網路後再試一次。",
    "saving": "儲存中… {percent}%，共 {megabytes} MB",
    "saved": "整個課程已儲存在本機，可以離線使用。",
    "save_failed": "有檔案下載失敗，儲存已中斷。再按一次即可繼續。",
    "save_no_room": "瀏覽器的儲存空間不足以存放整個課程。",
}
