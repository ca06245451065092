"""What a Sudoku grid is found to be."""

PHRASES = {
    "row": "第 {number} 行",
    "column": "第 {number} 列",
    "box": "第 {number} 宫",
    "clash": "{unit}里的 {digit} 重复了：{cells}。",
    "solved": "已完成：每行、每列、每宫里，每个数字都恰好出现一次。",
    "unfinished": "尚未填完，目前没有冲突。",
    "conflict": "有冲突：数字重复了。",
    "no_solution": "这道题无解。",
    "one_solution": "这道题有唯一解。",
    "several_solutions": "这道题有多个解，其中两个解在这些格子上不同：{cells}。",
    "heading": "第 {number} 题（第 {line} 行）",
}
