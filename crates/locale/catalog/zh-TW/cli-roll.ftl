roll-not-a-command = 「{ $text }」不是擲骰指令。請試試 2D6+3>=10，或參閱 fableloom roll --help。
roll-too-few-faces = --dice 給的點數不夠這一行使用。
roll-too-many-faces = --dice 給的點數比這一行擲的骰子多。
roll-no-such-face = --dice 給了 { $face }，但那顆骰子只有 { $sides } 面。
