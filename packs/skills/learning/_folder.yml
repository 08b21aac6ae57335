name: Craft and Learning
color: "#24483a"
sort: 3000
