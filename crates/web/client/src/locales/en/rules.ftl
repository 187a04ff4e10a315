tab-rules = Rules
rules-search = Search the rules
rules-nothing-found = No topic has those words.
rules-found = { $count ->
    [one] 1 topic
   *[other] { $count } topics
  }
rules-chapters = Chapters
rules-all = All
