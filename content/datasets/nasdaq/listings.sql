-- One row per symbol. Names, first years and who pays dividends ignore the seed, so lessons can mention them.
WITH familiar (id, symbol, name, sector, first_yr, pays, first_price, last_price) AS (
  VALUES
    (0, 'AAPL', 'Apple', 'Technology', 1985, true, 22, 260),
    (1, 'INTC', 'Intel', 'Technology', 1985, true, 30, 21),
    (2, 'MSFT', 'Microsoft', 'Technology', 1986, true, 45, 27),
    (3, 'ORCL', 'Oracle', 'Technology', 1986, false, 18, 26),
    (4, 'ADBE', 'Adobe', 'Technology', 1986, false, 28, 32),
    (5, 'DELL', 'Dell', 'Technology', 1988, false, 24, 14),
    (6, 'CSCO', 'Cisco', 'Telecommunications', 1990, false, 40, 23),
    (7, 'QCOM', 'Qualcomm', 'Telecommunications', 1991, true, 35, 42),
    (8, 'SBUX', 'Starbucks', 'Consumer', 1992, false, 30, 26),
    (9, 'YHOO', 'Yahoo', 'Technology', 1996, false, 60, 16),
    (10, 'AMZN', 'Amazon', 'Consumer', 1997, false, 30, 140),
    (11, 'EBAY', 'eBay', 'Consumer', 1998, false, 70, 25),
    (12, 'NVDA', 'Nvidia', 'Technology', 1999, false, 35, 14),
    (13, 'NFLX', 'Netflix', 'Consumer', 2002, false, 10, 110),
    (14, 'GOOG', 'Google', 'Technology', 2004, false, 200, 540)
),
invented AS (
  SELECT
    15 + n AS id,
    [
      'Avrilo', 'Brantor', 'Cindrel', 'Dovrin', 'Elmiq', 'Fenwyr', 'Gorlix', 'Halvix', 'Istrel', 'Jorvex', 'Kelvra',
      'Lumbrix', 'Morvex', 'Norvax', 'Olvira', 'Pendrix', 'Quorva', 'Ravlix', 'Sylvor', 'Tavrix', 'Ulmora', 'Veltrin',
      'Wexlo', 'Xandrel', 'Yorvix'
    ][1 + n // 5] AS stem,
    ['Systems', 'Bancorp', 'Therapeutics', 'Retail', 'Energy', 'Networks', 'Freight', 'Machines'][1 + n % 8] AS trade,
    [
      'Technology', 'Finance', 'Health Care', 'Consumer', 'Energy', 'Telecommunications', 'Transport', 'Industrials'
    ][1 + n % 8] AS sector,
    2010 - floor(26 * pow((n * 47 % 125) / 125, 1.6))::INTEGER AS first_yr,
    n % 10 IN (1, 4, 7) AS pays,
    exp(2.2 + 0.95 * greatest(-2.2, least(2.2, seeded_normal('price', n)))) AS first_price
  FROM range(125) AS companies(n)
),
listed AS (
  SELECT *, exp(14.3 + seeded_uniform('volume', id)) AS usual_volume FROM familiar
  UNION ALL
  SELECT
    id, upper(stem[1:3] || trade[1]), stem || ' ' || trade, sector, first_yr, pays, first_price,
    first_price * exp(1.6 * seeded_uniform('trend', id) - 0.8),
    exp(11.2 + 2 * greatest(-2.2, least(2, seeded_normal('volume', id))))
  FROM invented
)
SELECT
  * REPLACE (
    -- The first symbol has 56% of the volume under every seed, which makes it the hot key of trades.
    CASE WHEN id = 0 THEN (sum(usual_volume) OVER () - usual_volume) * 56 / 44 ELSE usual_volume END AS usual_volume
  ),
  0.02 + CASE WHEN id < 15 THEN 0.01 ELSE 0.06 END * pow(seeded_uniform('volatility', id), 2) AS volatility
FROM listed
