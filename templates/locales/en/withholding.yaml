notice:
  means_withheld:
    levels: The regression coefficients are left out, because a category of a covariate has so few <rows> that its coefficient would give their outcomes away.
    left_out: The results without unusual <rows> are left out, because with fewer than {fewest:words} such <rows> they would give their values away. The results shown may depend on those <rows>.
    dropped: The descriptive statistics are left out, because their means would give away values of <rows> that were not analysed.
    new_flagged: The <variables:gen> shares in the flags of new <rows> are left out, because with fewer than {fewest:words} such <rows> they would describe single ones.
  dropped_not_described: Where only one or two dropped <rows> have a value, the mean and the standard deviation leave them out, because the run keeps no data and these figures would give that value away.
