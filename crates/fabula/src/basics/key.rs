/// A stable name in lower case with hyphens, such as `cheap-shot`.
pub type Key = String;
