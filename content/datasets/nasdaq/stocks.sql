SELECT
  list_transform(range(1985, 2011), lambda y: 'yr=' || y || '/part-00000')[yr - 1984] AS file,
  'NASDAQ' AS market,
  symbol,
  ymd,
  price_open::DECIMAL(9, 2) AS price_open,
  price_high::DECIMAL(9, 2) AS price_high,
  price_low::DECIMAL(9, 2) AS price_low,
  price_close::DECIMAL(9, 2) AS price_close,
  volume::INTEGER AS volume,
  price_adj_close::DECIMAL(9, 2) AS price_adj_close
FROM quotes
