refusal-too-many = 上限の{ $most }を超えています。
refusal-too-long = { $most }文字を超えています。
refusal-blank = 名前が必要です。
refusal-out-of-range = { $least }から{ $most }の範囲で指定してください。
refusal-wrong-slot = { $item }は{ $slot }に装備できません。
flaw = { $field }：{ $problem }
flaw-slot-twice = { $slot }に2つのアイテムが装備されています。
flaw-attack-incomplete = 攻撃には射程と判定が必要です。
# Turns
refusal-out = { $name }はシーンにいません。
refusal-falling = { $name }はHPが0です。先に選択してください。
refusal-initiative-first = 先にイニシアチブを決めてください。
refusal-resolving = 直前のアクションを処理中です。
refusal-no-turns = { $name }はこのラウンドのターンが残っていません。
refusal-other-side = 今は{ $side }のターンです。
refusal-cannot-pass = ターンは誰かが取ったあと、アクションの合間にだけ終了できます。
refusal-conflict-only = コンフリクト中のみ可能です。
refusal-not-an-answer = 今の問いへの答えになっていません。
refusal-prompts-open = 先に保留中の処理を解決するか取り消してください。
refusal-heroes-first = 英雄の能力を先に処理します。
refusal-role = 英雄と敵のシートは相互に変更できません。

# Abilities and targets
refusal-pick-creatures = { $least }～{ $most }体の異なる対象を選んでください。
refusal-most-targets = 対象は{ $most }体までです。
refusal-cannot-pay = { $pool }が{ $cost }必要ですが、残りは{ $has }です。
refusal-condition = { $conditions }だけ使えます。
refusal-no-action = これはアクションとして使えません。
refusal-damage-choice = 使えるダメージ属性から選んでください。
refusal-flying = 飛行中：近接攻撃は届きません。
refusal-covered = { $guard }がかばっています。
refusal-two-weapons = 同じ種別の武器を2つ装備している必要があります。
refusal-dismiss-on-own-turn = コンフリクト中、呪文は術者のターンにだけ解除できます。
refusal-basic-status = 鈍足・朦朧・衰弱・動揺のみです。
refusal-guard-once = 防御は1ターンに1回までです。
refusal-cover-self = 自分をかばうことはできません。
refusal-gives-cover = { $name }は他の誰かをかばっています。
refusal-studied = すでに調査済みです。
refusal-study-attributes = 調査は洞察＋洞察か、洞察＋意志で行います。

# Equipment
refusal-in-backpack = その武器はバックパックの中です。
refusal-no-free-hand = 空いている手がありません。
refusal-no-free-slot = 装備できる空きがありません。
refusal-martial = { $item }は軍用のため、今のクラスでは装備できません。
refusal-armor = コンフリクト中は防具を着脱できません。

# Checks, points and Bonds
refusal-no-such-face = { $die }に{ $face }の目はありません。
refusal-no-fabula-points = { $name }にはファビュラポイントがありません。
refusal-no-ultima-points = { $name }にはアルティマポイントがありません。
refusal-one-bond = 絆は1回の判定につき1つまでです。
refusal-not-a-failure = 代償つきの成功にできるのは英雄の失敗だけです。
refusal-optional-rule = この卓ではその選択ルールを使っていません。
refusal-not-your-opportunity = それは他の人の好機です。
refusal-bond-self = 自分自身との絆は結べません。
refusal-emotion-pair = その絆には同じ組の感情がすでにあります。
refusal-six-bonds = 絆は6つまでです。

# At 0 HP
refusal-two-motives = 自己犠牲には3条件のうち2つが必要です。
refusal-no-villain = シーンにヴィランがいません。
refusal-no-bond = 絆がありません。
refusal-not-a-villain = { $name }はヴィランではありません。
refusal-supreme = 最上級ヴィランはエスカレーションできません。
