MESSAGES = {
    "choose": ("Save a picture", "그림으로 저장"),
    "png": ("PNG of second {second}", "{second}초의 PNG 그림"),
    "svg": ("SVG of second {second}, with its sentence", "{second}초의 SVG 그림 (설명 포함)"),
    "gif": (
        "GIF animation of seconds {first:,} to {last:,}",
        "{first:,}초부터 {last:,}초까지의 GIF 애니메이션",
    ),
    "save_as": ("Save the picture as", "그림을 저장할 파일"),
    "progress": ("Drawing {done:,} of {total:,}...", "그리는 중: {done:,} / {total:,}"),
    "cancelled": ("Cancelled. No file was written.", "취소했습니다. 파일은 만들지 않았습니다."),
}
