-- The trading days of each month: weekdays, less eight holidays a year.
SELECT (yr - 1985) * 12 + mon - 1 AS month_no, yr, mon, list_sort(list(ymd)) AS days
FROM (
  SELECT ymd, year(ymd) AS yr, month(ymd) AS mon, day(ymd) AS dom, isodow(ymd) AS dow
  FROM (SELECT DATE '1985-01-01' + n::INTEGER AS ymd FROM range(DATE '2011-01-01' - DATE '1985-01-01') AS days(n))
)
WHERE dow <= 5
  AND mon * 100 + dom NOT IN (101, 704, 1225)
  AND NOT (dow = 1 AND mon * 100 + dom IN (102, 705, 1226))
  AND NOT (dow = 5 AND mon * 100 + dom IN (703, 1224))
  AND NOT (dow = 1 AND (mon <= 2 AND dom BETWEEN 15 AND 21 OR mon = 5 AND dom >= 25 OR mon = 9 AND dom <= 7))
  AND NOT (dow = 4 AND mon = 11 AND dom BETWEEN 22 AND 28)
GROUP BY yr, mon
