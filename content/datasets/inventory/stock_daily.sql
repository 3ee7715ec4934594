-- A centre receives whole cases whenever stock would fall below its floor. That keeps the stock of one SKU
-- in a narrow band everywhere, so centres often tie.
WITH shelves AS (
  SELECT
    sku.code AS sku_code,
    center.code AS center_code,
    (center.id - 1) // 3 AS part,
    sku.id * 100 + center.id AS shelf,
    seeded_pick('case', sku.id, [12, 24, 24, 36, 48]) AS case_size,
    seeded_pick('floor', sku.id, [0, 10, 20, 40, 80]) AS floor_stock,
    exp(1.9 + 0.7 * seeded_normal('demand', sku.id)) * (0.5 + seeded_uniform('reach', center.id)) AS demand
  FROM sku, center
  WHERE center.status = 'OPEN'
),
moves AS (
  SELECT
    *,
    -floor(2 * demand * seeded_uniform('shipped', shelf * 100 + day_no))::INTEGER AS shipped,
    CASE
      WHEN seeded_uniform('counted', shelf * 100 + day_no) < 0.04
      THEN seeded_pick('adjusted', shelf * 100 + day_no, [-3, -2, -1, -1, -1, 1])
      ELSE 0
    END AS adjusted
  FROM (SELECT *, floor(case_size * seeded_uniform('opening', shelf))::INTEGER AS opening FROM shelves), range(14) AS days(day_no)
),
balances AS (
  -- What would stand above the floor had nothing been received.
  SELECT *, opening + (sum(shipped + adjusted) OVER (PARTITION BY shelf ORDER BY day_no))::INTEGER AS unreplenished
  FROM moves
),
receipts AS (
  SELECT *, case_size * ceil(greatest(0, -min(unreplenished) OVER by_day) / case_size)::INTEGER AS received_so_far
  FROM balances
  WINDOW by_day AS (PARTITION BY shelf ORDER BY day_no)
)
SELECT
  'dt=' || (DATE '2021-01-28' + day_no::INTEGER) || '/part-0000' || part AS file,
  sku_code,
  center_code,
  (received_so_far - lag(received_so_far, 1, 0) OVER (PARTITION BY shelf ORDER BY day_no))::DECIMAL(19, 2) AS qty_rcvng,
  shipped::DECIMAL(19, 2) AS qty_shpm,
  (floor_stock + unreplenished + received_so_far)::DECIMAL(19, 2) AS qty_stck,
  adjusted::DECIMAL(19, 2) AS qty_adjst
FROM receipts
ORDER BY day_no, shelf
