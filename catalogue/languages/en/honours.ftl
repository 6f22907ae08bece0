### The page of a club's honours.

honours-heading = Honours
honours-seasons = Seasons
honours-no-seasons = A season’s podium stands here once an owner has closed it.
honours-records = Records
honours-no-results = No results here yet.
# The first and the last day of a season.
honours-season-days = { DATE($from) } to { DATE($to) }
# This follows the number, $points, for those who cannot see the page.
honours-points = points
honours-house-cup = House cup
