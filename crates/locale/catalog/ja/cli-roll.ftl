roll-not-a-command = 「{ $text }」はダイスコマンドではありません。2D6+3>=10 を試すか、fableloom roll --help を見てください。
roll-too-few-faces = --dice の出目が足りません。
roll-too-many-faces = --dice の出目が余っています。
roll-no-such-face = --dice の{ $face }は{ $sides }面ダイスの出目ではありません。
