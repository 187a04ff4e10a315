refusal-overtaken = That has been changed since you opened it, so nothing was saved over it.
library-version-gone = That version is no longer kept.
library-too-large = It is over the limit of { $megabytes } MB for one sheet, scene or pack. Split it, or shorten its texts.
import-update = Update { $name }
import-replace = Replace { $name } with the file
import-add = Add it separately
