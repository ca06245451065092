"""The pages around the lessons."""

PHRASES = {
    "language_name": "简体中文",
    "language": "语言",
    "skip": "跳到正文",
    "lessons": "课程目录",
    "contents": "本页内容",
    "previous": "上一课",
    "next": "下一课",
    "neighbours": "上一课和下一课",
    "made_with": "由 Ninefold 生成。",
    "licences": "许可证",
    "not_found": "找不到页面",
    "not_found_text": "这个地址没有页面，它可能已经搬走了。",
    "home": "回到首页",
    "no_script": "开启 JavaScript 后，这里就可以动手玩了。",
    "your_work": "你的进度",
    "your_work_text": "你的代码、棋局和做过的练习只保存在这个浏览器里。可以导出，用来换设备或留作备份。",
    "export": "导出",
    "import": "导入",
    "clear": "清除",
}
