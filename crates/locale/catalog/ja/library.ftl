refusal-overtaken = 開いたあとに変更されているため、上書きしませんでした。
library-version-gone = その版はもう残っていません。
library-too-large = シート・シーン・パック1つあたりの上限{ $megabytes } MBを超えています。分割するか、文章を短くしてください。
import-update = { $name }を更新
import-replace = { $name }をファイルで置き換える
import-add = 別に追加する
