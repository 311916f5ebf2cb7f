MESSAGES = {
    "hint": ("history", "변경 기록"),
    "searching": ("Looking for every write of {name}...", "{name}에 값을 쓴 곳을 모두 찾는 중..."),
    "none": ("No line changes {name}.", "{name}의 값을 바꾸는 줄은 없습니다."),
    "title": ("{name}: {count:# write|# writes}", "{name}의 변경 기록 {count:,}건"),
    "title_changes": ("{name}: {count:# change|# changes}", "{name}의 변경 기록 {count:,}건"),
    "partial": (
        "Only the first {count:,} steps could be searched.",
        "처음 {count:,}단계까지만 찾을 수 있었습니다.",
    ),
    "earlier": ("{count:,} earlier", "이전 기록 {count:,}건"),
    "later": ("{count:,} later", "이후 기록 {count:,}건"),
    "cells": ("{count:,} cells change", "칸 {count:,}개가 바뀜"),
}
