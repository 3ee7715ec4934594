-- The last centre holds no stock yet, so an outer join has something to keep.
SELECT
  'part-00000' AS file,
  id,
  printf('C%02d', id) AS code,
  ['서울', '인천', '김포', '용인', '이천', '천안', '대전', '대구', '광주', '울산', '부산', '제주', '원주'][id] || ' 센터' AS name,
  CASE WHEN id % 3 = 1 THEN 'DC' ELSE 'FC' END AS dtype,
  CASE WHEN id <= 12 THEN 'OPEN' ELSE 'PLANNED' END AS status
FROM range(1, 14) AS centers(id)
