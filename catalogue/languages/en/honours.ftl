### The page of a club's honours.

honours-heading = Honours
honours-seasons = Seasons
honours-no-seasons = A season’s podium stands here once an owner has closed it.
honours-records = Records
# The first and the last day of a season.
honours-season-days = { DATE($from) } to { DATE($to) }
honours-house-cup = House cup
# The name of the links to years and seasons.
honours-period = Year or season
honours-earlier-years = Earlier years
honours-one-season = One season
honours-how-to-print = Print this page from your browser’s menu.
