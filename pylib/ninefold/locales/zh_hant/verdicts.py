"""How the check of an exercise came out."""

PHRASES = {
    "passed": "全部 {count:,} 筆測試資料都對了，做得好！",
    "wrong": "還不對：第 {number} 筆測試資料的結果有誤。",
    "returned_none": "還不對：第 {number} 筆測試資料傳回了 None。是不是少了 return？",
    "raised": "還不對：第 {number} 筆測試資料發生錯誤。",
    "too_slow": "還不對：在下面這筆測試資料上用完了 {seconds} 秒的時間上限。",
    "not_loaded": "程式碼在檢查開始之前就發生錯誤。",
    "no_function": "檢查需要一個名為 {name} 的函式。",
    "accepted": "通過（AC）：全部 {count:,} 組測試都對了。",
    "wrong_answer": "答案錯誤（WA）：第 {number} 組測試。",
    "presentation": "格式錯誤（PE）：第 {number} 組測試的內容對了，但空格或換行不對。",
    "runtime_error": "執行錯誤（RE）：第 {number} 組測試。",
    "compile_error": "編譯錯誤（CE）。",
    "time_limit": "逾時（TLE）：第 {number} 組測試；所有測試合計限時 {seconds} 秒。",
    "memory_limit": "記憶體超過上限（MLE）：第 {number} 組測試。",
    "output_limit": "輸出超過上限（OLE）：第 {number} 組測試。",
    "certified": "認證通過：你的程式永遠不會輸。執 X 和執 O 的全部 {count:,} 種對局都已下完。",
    "unbeaten": "下了 {count:,} 局都沒輸。但你的程式用到了亂數，或對同一個局面給出不同的走法，所以可能還有沒試到的對局。想獲得認證，請讓它每次都走得一樣。",
    "lost": "你的程式執 {mark}，輸掉了 {moves} 這一局。這是找到的最短的敗局。",
    "illegal": "在下面的局面中，你的程式執 {mark}，傳回了 {answer}，這不是 1 到 9 之中的空格。",
    "player_raised": "在下面的局面中，你的程式執 {mark} 時發生錯誤。",
}
