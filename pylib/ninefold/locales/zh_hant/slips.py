"""Hints for the usual slips in a reader's code."""

PHRASES = {
    "full_width": "{found} 是全形或中文標點，程式碼裡要用半形的 {wanted}。請把輸入法切換到英文標點。",
    "odd_space": "這一行裡有全形空格或看不見的字元，請刪掉並改用半形空格。",
    "colon": "以 if、for、while 或 def 開頭的那一行，結尾要有冒號。",
    "equals": "一個 = 是指定值，比較要寫 ==。",
    "bracket": "每個左括號都要有同類的右括號與它配對。",
    "quote": "字串少了結尾的引號。",
    "print": 'print 要加括號：print("hello")。',
    "indentation": "同一個區塊的縮排必須一樣，冒號的下一行要縮排。",
    "name": "Python 在這裡不認得這個名稱。請檢查拼字和大小寫，並確認先指定值再使用。",
    "none": "這裡有個值是 None。是不是某個函式沒有 return？",
    "mixed": "字串和數字不能混用，請用 int() 或 str() 轉換。",
    "immutable": "字串和 tuple 不能修改。請建立新的，或改用串列。",
    "index": "索引從 0 開始，最大是長度減一：9 號格是 board[8]。",
    "key": "字典裡沒有這個鍵。可以先用 in 判斷，或改用 get()。",
    "number": "int() 只能轉換一個整數。一行有多個數字時，先用 split() 分開。",
    "zero": "有地方除以了零。",
    "recursion": "呼叫深度超過了 250 層的上限。函式最後會不會停止呼叫自己？",
    "memory": "程式用完了 512 MB 的記憶體上限。是不是有東西一直在變大？",
    "module": "這裡只能匯入標準函式庫、ninefold 和本課程附帶的模組。",
    "no_input": "程式要讀的輸入比實際給的多。",
}
