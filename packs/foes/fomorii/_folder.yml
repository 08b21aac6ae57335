name: The Fomorii
color: "#24483a"
sort: 19300
