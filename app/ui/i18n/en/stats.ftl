
## Titles and numbers

title-newcomer = Newcomer
title-peacemaker = Peacemaker
title-unbeaten = Unbeaten
title-plucky-underdog = Plucky Underdog
title-keen-apprentice = Keen Apprentice
title-rising-challenger = Rising Challenger
title-worthy-rival = Worthy Rival
title-corner-tactician = Corner Tactician
title-line-wizard = Line Wizard
title-table-champion = Table Champion
title-living-legend = Living Legend
number-decimal = { $whole }.{ $fraction }
