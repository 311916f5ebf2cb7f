MESSAGES = {
    "choose": ("Share", "공유"),
    "html": (
        "A page to step through in a browser (.html)",
        "브라우저에서 따라가 볼 수 있는 페이지 (.html)",
    ),
    "table_html": ("A page with the table (.html)", "표가 담긴 페이지 (.html)"),
    "md": ("Text for a pull request (.md)", "풀 리퀘스트에 붙일 글 (.md)"),
    "copy": ("Copy as text for a chat", "채팅에 붙일 글로 복사"),
    "report_as": ("Save the report as", "보고서를 저장할 파일"),
    "writing": ("Writing the report...", "보고서를 만드는 중..."),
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
