"""Why a text was not read as Sudoku grids, and what was set aside."""

PHRASES = {
    "in_file": "{file}：{cause}",
    "text_length": "數獨應有 16、36 或 81 格，而不是 {count:,} 格。",
    "text_symbol": "{cell} 是「{text}」，既不是小數點，也不是 1 到 {size} 的數字。",
    "too_many_bytes": "檔案超過了 {limit:,} 位元組的上限，請分割後再試。",
    "too_many_characters": "文字超過了 {limit:,} 個字元的上限，請分割後再試。",
    "not_text": "這不是文字檔。請另存為文字檔或 CSV，或者複製儲存格後貼上。",
    "no_grid": "找不到數獨。請每個橫列寫成一行，或把所有格子寫在同一行，空格用 . 或 0 表示。",
    "cells": "第 {line} 行文字有 {count:,} 格，應為 {expected} 格。",
    "rows": "從第 {line} 行文字開始的數獨有 {count} 個橫列，應為 {size} 個。",
    "rows_of_several": "從第 {line} 行文字開始共有 {count:,} 個橫列，無法剛好分成每題 {size} 個。在各題之間空一行，就能找出有問題的那一題。",
    "margins": "從第 {line} 行文字起，無法確定哪些空白橫列屬於數獨。請只保留 {size} 個橫列，或在空格裡填 0。",
    "not_a_digit": "第 {line} 行文字中的「{text}」不是 1 到 {size} 的數字。",
    "pencil_marks": "第 {line} 行文字中有一格寫著「{text}」。如果這是候選數，就無法與提示數區分：請只寫提示數，其餘格子用 . 表示。",
    "rounded": "第 {line} 行文字是「{text}」：試算表把整道題當成數值捨入了。請把這一欄設為文字格式後重新輸入。",
    "solution": "已略過 {count:,} 個解答（從第 {line} 行文字起）。",
    "saved_state": "已略過 {count:,} 段存檔內容（從第 {line} 行文字起），只讀取了題目。",
    "extras": "已略過 {count:,} 道題旁邊的其他資料（從第 {line} 行文字起）。",
    "labels": "已略過 {count:,} 道題的橫列或直行編號（從第 {line} 行文字起）。",
}
