"""Starting Python in the page. The page fills these blanks itself, so they take no format."""

PHRASES = {
    "downloading": "正在加载 Python…… {percent}%",
    "starting": "正在启动 Python……",
    "waiting": "你的操作会在加载后执行。",
    "retry": "重试",
    "status": "Python 加载失败：请求 {file} 时服务器返回 {status}。",
    "cut": "Python 加载失败：{file} 下载中断。",
    "stalled": "Python 加载失败：{file} 下载停滞。",
    "page": "Python 加载失败：本该收到 {file}，却收到一个网页。这个网络可能需要先登录。",
    "damaged": "Python 加载失败：收到的 {file} 已损坏。",
    "worker": "Python 加载失败：无法启动后台线程。",
    "silent": "Python 没有响应。",
    "crashed": "Python 出错停止：{detail}",
    "copied": "链接已复制。",
    "no_widget": "链接指向的内容不在这个页面上。",
    "file_too_big": "文件超过了 {limit} 字节的上限。",
}
