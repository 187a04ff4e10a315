plain = { $text }
list-separator = 、

refusal-gm-only = 只有 GM 可以這麼做。
refusal-not-yours = 這不是你的角色。
refusal-stale = 遊戲已經往下進行了。
ruling-waived = GM 允許了一次規則上的例外。
ruling-waived-reason = { $reason }（{ $rule }）
