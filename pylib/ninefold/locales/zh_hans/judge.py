"""The judge widget."""

PHRASES = {
    "input": "输入",
    "output": "输出",
    "answer": "给出答案",
    "open_file": "处理文件",
    "waiting": "按 {problem} 的格式写好输入，就能看到评测系统期望的输出。",
    "answered": "输出共 {count:,} 行。",
    "saved": "输出共 {count:,} 行，已下载为文件。",
}
