name: Hall and Assembly
color: "#24483a"
sort: 4000
