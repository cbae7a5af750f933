import random

from ringkas.reading.pdf.geometry import ByPlace


def test_a_crowded_page_is_searched_as_an_empty_one_is():
    pick = random.Random(1).uniform

    def box(widest):
        left, bottom = pick(0, 5000), pick(0, 60)
        return left, bottom, left + pick(0, widest), bottom + pick(0, 35)

    boxes = [box(40) for _ in range(1500)] + [box(4000) for _ in range(20)]
    by_place = ByPlace(boxes, boxes)
    for left, bottom, right, top in [box(200) for _ in range(60)]:
        met = [
            b for b in boxes if b[0] <= right and b[2] >= left and b[1] <= top and b[3] >= bottom
        ]
        assert sorted(by_place.touching((left, bottom, right, top))) == sorted(met)
