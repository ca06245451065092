"""The sudoku widget."""

PHRASES = {
    "grid": "数独盘面",
    "cell": "第 {row} 行第 {column} 列",
    "empty": "空",
    "erase": "擦除",
    "solved": "已完成",
    "unfinished": "未完成",
    "conflict": "有冲突",
    "locked": "{cell} 是题目给定的数字，不能修改。",
    "paste": "粘贴盘面",
    "paste_help": "一行或多行都可以；空格子写成点或 0",
    "load": "检查",
    "pasted": "读到 {count:,} 个盘面，这里显示第一个。",
    "one_grid": "这里有 {count:,} 个盘面，但一处只能显示一个。",
}
