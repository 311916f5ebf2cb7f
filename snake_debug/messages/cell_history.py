MESSAGES = {
    "start": ("the snake starts here", "뱀이 여기서 시작합니다"),
    "served": ("an apple appears", "사과가 생깁니다"),
    "entered": ("the head enters", "머리가 들어옵니다"),
    "eaten": ("the apple is eaten", "사과를 먹습니다"),
    "left": ("the tail leaves", "꼬리가 떠납니다"),
    "hit": ("the head crashes here", "머리가 여기에 부딪힙니다"),
}
