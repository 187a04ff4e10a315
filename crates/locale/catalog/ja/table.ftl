plain = { $text }
list-separator = 、

refusal-gm-only = GMだけが行えます。
refusal-not-yours = あなたのキャラクターではありません。
refusal-stale = 卓はすでに先へ進んでいます。
ruling-waived = GMがルールの例外を認めた。
ruling-waived-reason = { $reason }（{ $rule }）
