"""Hints for the usual slips in a reader's code."""

PHRASES = {
    "full_width": "{found} 是全角或中文标点，代码里要用半角的 {wanted}。请把输入法切换到英文标点。",
    "odd_space": "这一行里有全角空格或看不见的字符，请删掉并改用半角空格。",
    "colon": "以 if、for、while 或 def 开头的行，结尾要有冒号。",
    "equals": "一个 = 是赋值，比较要写 ==。",
    "bracket": "每个左括号都要有同类的右括号与它配对。",
    "quote": "字符串少了结尾的引号。",
    "print": 'print 要加括号：print("hello")。',
    "indentation": "同一块代码的缩进必须一样，冒号的下一行要缩进。",
    "name": "Python 在这里不认识这个名字。请检查拼写和大小写，并确认先赋值再使用。",
    "none": "这里有个值是 None。是不是某个函数没有 return？",
    "mixed": "字符串和数字不能混用，请用 int() 或 str() 转换。",
    "immutable": "字符串和元组不能修改。请新建一个，或改用列表。",
    "index": "下标从 0 开始，最大是长度减一：9 号格是 board[8]。",
    "key": "字典里没有这个键。可以先用 in 判断，或改用 get()。",
    "number": "int() 只能转换一个整数。一行有多个数时，先用 split() 分开。",
    "zero": "有地方除以了零。",
    "recursion": "调用深度超过了 250 层的上限。函数最终会不会停止调用自己？",
    "memory": "程序用完了 512 MB 的内存上限。是不是有东西在不停地变大？",
    "module": "这里只能导入标准库、ninefold 和本课程自带的模块。",
    "no_input": "程序要读的输入比实际给的多。",
}
