words:
  more: 더 | 훨씬
