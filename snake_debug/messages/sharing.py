MESSAGES = {
    "choose": ("Share", "공유"),
    "html": (
        "A page to step through in a browser (.html)",
        "브라우저에서 따라가 볼 수 있는 페이지 (.html)",
    ),
    "table_html": (
        "One page with everybody's findings (.html)",
        "모두의 결과를 담은 페이지 하나 (.html)",
    ),
    "md": ("Text for a pull request (.md)", "풀 리퀘스트에 붙일 글 (.md)"),
    "copy": ("Copy as text for a chat", "채팅에 붙일 글로 복사"),
    "report_as": ("Save the report as", "보고서를 저장할 파일"),
    "writing": ("Writing the report...", "보고서를 만드는 중..."),
    "png": ("PNG of second {second}", "{second}초의 PNG 그림"),
    "svg": ("SVG of second {second}, with its sentence", "{second}초의 SVG 그림 (설명 포함)"),
    "gif": ("GIF animation", "GIF 애니메이션"),
    "save_as": ("Save the picture as", "그림을 저장할 파일"),
    "progress": ("Drawing {done:,} of {total:,}...", "그리는 중: {done:,} / {total:,}"),
    "cancelled": ("Cancelled. No file was written.", "취소했습니다. 파일은 만들지 않았습니다."),
    "pages": (
        "A page for each learner, and this table (a folder)",
        "학습자별 페이지와 이 표 (폴더)",
    ),
    "ask_seconds": ("The seconds to animate", "애니메이션으로 만들 구간 (초)"),
    "bad_seconds": (
        "Type the first and the last second, such as 0-{last}.",
        "0-{last}처럼 시작과 끝 시각을 입력하세요.",
    ),
}
