-- The guest id has no row here: at scale it would have one in every copy, and joins on it would multiply.
SELECT
  'part-0000' || member_no // 4000 AS file,
  uid,
  age,
  CASE WHEN gender_draw < 0.51 THEN 'F' WHEN gender_draw < 0.97 THEN 'M' END AS gender,
  CASE
    WHEN grade_draw < 0.02 THEN 'VIP'
    WHEN grade_draw < 0.10 THEN 'GOLD'
    WHEN grade_draw < 0.40 THEN 'SILVER'
    ELSE 'BRONZE'
  END AS grade,
  ['Seoul', 'Busan', 'Incheon', 'Daegu', 'Daejeon', 'Gwangju', 'Ulsan', 'Jeju'][
    1 + floor(8 * pow(seeded_uniform('city', member_no), 2))::INTEGER
  ] AS city,
  joined
FROM (
  SELECT *, seeded_uniform('gender', member_no) AS gender_draw, seeded_uniform('grade', member_no) AS grade_draw
  FROM members
)
