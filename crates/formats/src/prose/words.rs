//! The words that [`Prose`](super::Prose) looks for, normalized to lower case. Each list runs through English, Italian,
//! Spanish, French, German, Portuguese, Chinese in both scripts, and Japanese.

use fabula::basics::{DamageType, Status};

use crate::field::Spellings;

type Words = &'static [&'static str];

pub const DAMAGE_TYPES: Spellings<DamageType> = &[
    (DamageType::Physical, &["physical", "fisico", "fisici", "físico", "physique", "physiques", "physisch", "物理"]),
    (DamageType::Air, &["air", "wind", "aria", "aire", "luft", "ar", "aéreo", "大氣", "大气", "風", "风"]),
    (DamageType::Bolt, &["bolt", "lightning", "fulmine", "rayo", "foudre", "blitz", "raio", "relâmpago", "雷", "电"]),
    (DamageType::Dark, &["dark", "ombra", "oscuridad", "ténèbres", "schatten", "trevas", "暗", "闇"]),
    (DamageType::Earth, &["earth", "terra", "tierra", "terre", "erde", "土", "大地", "地属性"]),
    (DamageType::Fire, &["fire", "fuoco", "fuego", "feu", "feuer", "fogo", "火", "炎"]),
    (DamageType::Ice, &["ice", "ghiaccio", "hielo", "glace", "eis", "gelo", "冰", "氷"]),
    (DamageType::Light, &["light", "luce", "luz", "lumière", "licht", "光"]),
    (DamageType::Poison, &["poison", "veleno", "veneno", "gift", "毒"]),
];

#[rustfmt::skip]
pub const STATUSES: Spellings<Status> = &[
    (Status::Slow, &["slow", "slowed", "slows", "lento", "ralentizado", "ralenti", "verlangsamt", "遲緩", "迟缓", "鈍足"]),
    (Status::Dazed, &["dazed", "dazes", "confuso", "étourdi", "benommen", "atordoado", "暈眩", "眩晕", "朦朧"]),
    (Status::Weak, &["weak", "weakened", "weakens", "debole", "débil", "affaibli", "schwach", "fraco", "虛弱", "虚弱", "衰弱"]),
    (Status::Shaken, &["shaken", "scosso", "aturdido", "traumatisé", "erschüttert", "abalado", "動搖", "动摇", "動揺"]),
    (Status::Enraged, &["enraged", "enrages", "furente", "enfurecido", "enragé", "wütend", "激怒", "激昂"]),
    (Status::Poisoned, &["poisoned", "poisons", "avvelenato", "envenenado", "empoisonné", "vergiftet", "中毒", "毒状態"]),
];

#[rustfmt::skip]
pub const INFLICTS: Words = &[
    "suffer", "suffers", "inflict", "inflicts", "causes", "applies", "becomes", "become",
    "slows", "dazes", "weakens", "enrages", "poisons",
    "subisce", "subiscono", "infligge", "sufre", "subit", "inflige", "erleidet", "sofre", "fica",
    "陷入", "受到", "承受", "附加", "施加", "造成", "付与", "与え", "受け", "になる",
];

pub const DEALS: Words = &["deal", "deals", "take", "takes"];

pub const LOSES: Words = &["lose", "loses", "perde", "pierde", "perd", "verliert", "失"];

/// With one of these, a cost is paid from another pool or grows with something other than its targets.
pub const NOT_PLAIN_MP: Words = &["hp", "ip", "pv", "pi", "up", "fp", "sl", "level", "%", "+"];

#[rustfmt::skip]
pub const CHOICE: Words = &[
    "or", "choose", "choice", "scelta", "scegli", "elige", "choisissez", "choix", "oder", "escolha",
    "或", "選", "选", "または", "いずれか",
];

pub const EXTRA: Words =
    &["extra", "additional", "more", "less", "aggiuntivi", "supplémentaires", "額外", "额外", "追加"];

#[rustfmt::skip]
pub const IGNORES_RESISTANCE: Words = &[
    "ignores resistance", "ignores resistances", "ignoring resistance", "ignorano le resistenze", "ignora le resistenze",
    "ignorent les résistances", "無視抗性", "无视抗性", "耐性を無視", "耐性無視",
];

/// With one of these, a sentence names a status without simply giving it to the target.
#[rustfmt::skip]
pub const NOT_INFLICTED: Words = &[
    "or", "choose", "choice", "random", "you", "user", "itself", "against", "immune", "not", "cannot", "recovers", "extra",
    "o", "scegliere", "scegli", "contro", "non", "elige", "ou", "choisissez", "oder", "escolha",
    "或", "選", "选", "免疫", "解除", "回復", "または", "いずれか", "無効",
];

/// With one of these, a sentence tells what happens only sometimes.
#[rustfmt::skip]
pub const CONDITIONS: Words = &[
    "if", "when", "whenever", "while", "unless", "until", "may", "crisis", "critical", "at the end", "at the start",
    "se", "quando", "finché", "può", "puoi", "crisi", "si", "cuando", "lorsque", "jusqu", "tant que", "até", "wenn",
    "若", "如果", "當", "当", "時", "时", "可以", "直到", "危急", "場合", "とき", "なら", "の間", "危機",
];

/// What follows one of these is the effect of a critical success.
pub const OPPORTUNITY: Words = &[
    "opportunity",
    "opportunità",
    "oportunidad",
    "aubaine",
    "gelegenheit",
    "oportunidade",
    "機運",
    "機會",
    "机会",
    "好機",
];

#[rustfmt::skip]
pub const RECOVERS: Words = &[
    "recover", "recovers", "heal", "heals", "restore", "restores", "regain", "regains",
    "recupera", "recuperi", "récupère", "récupérez", "恢復", "恢复", "回復", "回复",
];

pub const MAGIC_DEFENSE: Words =
    &["magic defense", "magic defence", "m.def", "mdef", "difesa magica", "défense magique", "魔防", "魔法防御"];

#[rustfmt::skip]
pub const AIMS_AT: Words = &[
    "targets magic", "targets the", "targets mdef", "against", "vs", "instead", "bersaglia", "contro",
    "針對", "针对", "改為", "を対象", "対して",
];

pub const FLYING: Words =
    &["flying", "flight", "fly", "volo", "volante", "volador", "vol", "fliegend", "voo", "voador", "飛行", "飞行"];

pub const CAN_FLY: Words = &["can fly", "is flying", "può volare", "能飛", "會飛", "飛行している"];

pub const SCENE: Words = &["scene", "scena", "escena", "scène", "szene", "cena", "場景", "场景", "シーン"];

#[rustfmt::skip]
pub const INSTANT: Words = &[
    "instantaneous", "instant", "istantanea", "istantaneo", "instantáneo", "instantané", "unmittelbar", "instantâneo",
    "błyskawiczne", "瞬", "即時", "立即",
];

pub const SELF: Words = &["self", "incantatore", "personal", "soi", "selbst", "ty", "pessoal", "自身", "自己", "自分"];

pub const EVERYONE: Words = &[
    "every enemy",
    "each enemy",
    "all enemies",
    "every creature",
    "all creatures",
    "all allies",
    "any number",
    "tutti",
    "所有",
    "全体",
    "すべての",
    "任意數量",
    "何体でも",
];

/// The largest come first, so that "one to three creatures" is three.
pub const COUNTS: Spellings<u8> = &[
    (5, &["five", "cinque", "cinco", "cinq", "fünf", "五"]),
    (4, &["four", "quattro", "cuatro", "quatre", "vier", "quatro", "四"]),
    (3, &["three", "tre", "tres", "trzech", "trois", "drei", "três", "三"]),
    (2, &["two", "due", "dos", "deux", "zwei", "duas", "兩", "两", "二"]),
    (1, &["one", "single", "un", "una", "une", "ein", "um", "uma", "一", "単体"]),
];
