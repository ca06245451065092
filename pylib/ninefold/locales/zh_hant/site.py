"""The pages around the lessons."""

PHRASES = {
    "language_name": "繁體中文",
    "language": "語言",
    "skip": "跳到內文",
    "lessons": "課程目錄",
    "contents": "本頁內容",
    "previous": "上一課",
    "next": "下一課",
    "neighbours": "上一課和下一課",
    "made_with": "由 Ninefold 產生。",
    "licences": "授權條款",
    "not_found": "找不到頁面",
    "not_found_text": "這個網址沒有頁面，它可能已經搬走了。",
    "home": "回到首頁",
    "no_script": "開啟 JavaScript 後，這裡就可以動手玩了。",
    "your_work": "你的進度",
    "your_work_text": "你的程式碼、棋局和做過的練習只儲存在這個瀏覽器裡。可以匯出，用來換裝置或留作備份。",
    "export": "匯出",
    "import": "匯入",
    "clear": "清除",
}
