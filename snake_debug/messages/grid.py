MESSAGES = {
    "hint": ("whole grid", "격자 전체"),
    "rows": ("rows {first}-{last} of {count}", "{count}행 중 {first}~{last}"),
    "columns": ("cols {first}-{last} of {count}", "{count}열 중 {first}~{last}"),
    "in_use": ("(the part in use of {rows}x{columns})", "({rows}x{columns} 중 쓰이는 부분)"),
}
