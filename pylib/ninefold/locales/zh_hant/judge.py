"""The judge widget."""

PHRASES = {
    "input": "輸入",
    "output": "輸出",
    "answer": "看答案",
    "open_file": "處理檔案",
    "waiting": "依 {problem} 的格式寫好輸入，就能看到解題系統預期的輸出。",
    "answered": "輸出共 {count:,} 行。",
    "saved": "輸出共 {count:,} 行，已下載為檔案。",
}
