"""Why a text was not read as Sudoku grids, and what was set aside."""

PHRASES = {
    "in_file": "{file}：{cause}",
    "text_length": "数独应有 16、36 或 81 格，而不是 {count:,} 格。",
    "text_symbol": "{cell} 是“{text}”，既不是小数点，也不是 1 到 {size} 的数字。",
    "too_many_bytes": "文件超过了 {limit:,} 字节的上限，请拆分后再试。",
    "too_many_characters": "文本超过了 {limit:,} 个字符的上限，请拆分后再试。",
    "not_text": "这不是文本文件。请另存为文本或 CSV，或者复制单元格后粘贴。",
    "no_grid": "没有找到数独。请逐行书写，或把所有格子写成一行，空格用 . 或 0 表示。",
    "cells": "第 {line} 行有 {count:,} 格，应为 {expected} 格。",
    "rows": "从第 {line} 行开始的数独有 {count} 行，应为 {size} 行。",
    "rows_of_several": "从第 {line} 行开始共有 {count:,} 行，不能恰好分成每题 {size} 行。在各题之间加一个空行，就能找出有问题的那一题。",
    "margins": "从第 {line} 行起，无法确定哪些空行属于数独。请只保留 {size} 行，或在空格里填 0。",
    "not_a_digit": "第 {line} 行的“{text}”不是 1 到 {size} 的数字。",
    "pencil_marks": "第 {line} 行有一格写着“{text}”。如果这是候选数，就无法与已知数区分：请只写已知数，其余格子用 . 表示。",
    "rounded": "第 {line} 行是“{text}”：电子表格把整道题当作数值舍入了。请把这一列设为文本格式后重新输入。",
    "solution": "已略过 {count:,} 个答案（从第 {line} 行起）。",
    "saved_state": "已略过 {count:,} 段存档内容（从第 {line} 行起），只读取了题目。",
    "extras": "已略过 {count:,} 道题旁边的其他数据（从第 {line} 行起）。",
    "labels": "已略过 {count:,} 道题的行号或列号（从第 {line} 行起）。",
}
