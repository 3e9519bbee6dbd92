systems:
  - bm25[k=5]
  - recent: {k: 20}
retrieval_only: true
limit: 200
fail_under: {"bm25[k=5]:recall@10": 0.1}
