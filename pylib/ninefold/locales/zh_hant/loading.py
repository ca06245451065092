"""Starting Python in the page. The page fills these blanks itself, so they take no format."""

PHRASES = {
    "downloading": "正在載入 Python…… {percent}%",
    "starting": "正在啟動 Python……",
    "waiting": "你的操作會在載入後執行。",
    "retry": "重試",
    "status": "Python 載入失敗：請求 {file} 時伺服器回應 {status}。",
    "cut": "Python 載入失敗：{file} 下載中斷。",
    "stalled": "Python 載入失敗：{file} 下載停滯。",
    "page": "Python 載入失敗：本該收到 {file}，卻收到一個網頁。這個網路可能需要先登入。",
    "damaged": "Python 載入失敗：收到的 {file} 已損壞。",
    "worker": "Python 載入失敗：無法啟動背景執行緒。",
    "silent": "Python 沒有回應。",
    "crashed": "Python 發生錯誤而停止：{detail}",
    "copied": "連結已複製。",
    "no_widget": "連結指向的內容不在這個頁面上。",
    "file_too_big": "檔案超過了 {limit} 位元組的上限。",
}
