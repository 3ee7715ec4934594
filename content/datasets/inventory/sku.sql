-- Ten categories of six products, each in five pack sizes. Neighbouring codes are in different categories.
WITH categories (category_no, category_name, category_en, products) AS (
  VALUES
    (0, '반려동물', 'Pets', ['강아지 사료', '고양이 사료', '고양이 모래', '배변 패드', '강아지 간식', '고양이 간식']),
    (1, '과일', 'Fruit', ['사과', '배', '감귤', '딸기', '바나나', '포도']),
    (2, '채소', 'Vegetables', ['양파', '감자', '당근', '대파', '오이', '배추']),
    (3, '유제품', 'Dairy', ['우유', '치즈', '버터', '요구르트', '생크림', '연유']),
    (4, '음료', 'Drinks', ['생수', '탄산수', '보리차', '녹차', '커피', '오렌지 주스']),
    (5, '간편식', 'Ready meals', ['라면', '즉석밥', '만두', '떡볶이', '카레', '볶음밥']),
    (6, '과자', 'Snacks', ['감자칩', '쿠키', '초콜릿', '젤리', '약과', '팝콘']),
    (7, '양념', 'Seasonings', ['간장', '된장', '고추장', '참기름', '소금', '식초']),
    (8, '생활용품', 'Household', ['화장지', '물티슈', '세탁 세제', '주방 세제', '고무장갑', '건전지']),
    (9, '문구', 'Stationery', ['공책', '볼펜', '연필', '지우개', '가위', '테이프'])
)
SELECT
  'part-00000' AS file,
  n + 1 AS id,
  printf('S%04d', n + 1) AS code,
  products[1 + n // 10 % 6] || ' ' || [1, 2, 4, 6, 12][1 + n // 60] || '개입' AS name,
  category_name,
  CASE WHEN seeded_uniform('status', n) < 0.94 THEN 'ON' ELSE 'OFF' END AS status,
  category_en
FROM range(300) AS skus(n)
JOIN categories ON category_no = n % 10
ORDER BY n
