refusal-overtaken = 你開啟之後它已被修改，因此沒有覆寫。
library-version-gone = 那個版本已不再保留。
library-too-large = 超過單一角色表、場景或資料包 { $megabytes } MB 的上限。請拆分或縮短文字。
import-update = 更新{ $name }
import-replace = 以檔案取代{ $name }
import-add = 另外新增
