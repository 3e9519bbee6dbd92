"""A loopback stub of a Hindsight server, whose replies have the shapes that server 1.2.0 sends."""

import json
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from memtrial import Tokens

FEATURES = (
    *("observations", "mcp", "worker", "bank_config_api", "bank_llm_health", "file_upload_api"),
    *("document_export_api", "document_import_api", "audit_log", "llm_trace", "store_document_text"),
)
EXTRACTION, CONSOLIDATION = Tokens(1905, 45), Tokens(3319, 41)
NOW = "2023-05-20T09:00:00"


@dataclass
class Bank:
    observes: bool = True
    retained: list = field(default_factory=list)
    retains: int = 0
    statuses: list = field(default_factory=list)
    """What the next requests for its statistics will be told of the consolidation. A failure stays."""


class Stub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.features = dict.fromkeys(FEATURES, True)
        self.banks = {"someone-elses": Bank()}
        self.made, self.recalls = [], []
        self.course = ["completed"]
        self.logged = EXTRACTION + CONSOLIDATION
        self.key = None
        self.refusals = {}
        self.paid = []
        self.fails_after_storing = None

    def answer(self, method, path, body):
        if path == "/version":
            return 200, {"api_version": "1.2.0", "features": self.features}
        name, _, route = path.removeprefix("/v1/default/banks/").partition("/")
        if refusal := self.refusals.get((method, route)):
            return refusal
        if method == "PUT":
            self.banks[name] = Bank(body["enable_observations"])
            self.made.append(name)
            disposition = {"skepticism": 3, "literalism": 3, "empathy": 3}
            return 200, {"bank_id": name, "name": name, "disposition": disposition, "mission": ""}
        if name not in self.banks:
            return 404, {"detail": "Not Found"}
        if route.startswith("documents/"):
            return self.delete_document(self.banks[name], route.removeprefix("documents/"))
        if method == "DELETE":
            del self.banks[name]
            return 200, {"success": True}
        routes = {
            "memories": self.retain,
            "memories/recall": self.recall,
            "stats": self.stats,
            "llm-requests/stats": self.log,
            "operations": self.failed_operations,
            "operations/o1/retry": self.consolidate,
            "consolidation/recover": self.recover,
            "consolidate": self.consolidate,
        }
        reply = {"bank_id": name} | routes[route](self.banks[name], body)
        if route == "memories" and self.fails_after_storing and self.fails_after_storing in self.paid[-1]:
            return 500, {"detail": "the model is down"}
        return 200, reply

    def delete_document(self, bank, document):
        others = [item for item in bank.retained if item["document_id"] != document]
        if others == bank.retained:
            return 404, {"detail": "Document not found"}
        bank.retained = others
        return 200, {"success": True, "message": "", "document_id": document, "memory_units_deleted": 1}

    def failed_operations(self, bank, body):
        failed = {
            "id": "o1",
            "task_type": "consolidation",
            "items_count": 0,
            "created_at": NOW,
            "status": "failed",
        }
        return {"total": 1, "limit": 20, "offset": 0, "operations": [failed | {"error_message": "down"}]}

    def recover(self, bank, body):
        bank.statuses = []
        return {"retried_count": 1}

    def consolidate(self, bank, body):
        bank.statuses = ["pending", "completed"]
        return {"success": True, "message": "", "operation_id": "o1"}

    def retain(self, bank, body):
        bank.retained += body["items"]
        bank.retains += 1
        self.paid += [item["content"] for item in body["items"]]
        bank.statuses = list(self.course) if bank.observes else []
        return {"success": True, "items_count": 1, "async": False, "usage": vars(EXTRACTION)}

    def stats(self, bank, body):
        status = bank.statuses[0] if bank.statuses else "completed"
        if status not in ("failed", "gave up on a fact"):
            del bank.statuses[:1]
        totals = dict.fromkeys(("total_nodes", "total_links", "total_documents"), len(bank.retained))
        tables = ("nodes_by_fact_type", "links_by_link_type", "links_by_fact_type", "links_breakdown")
        return (totals | {table: {} for table in tables}) | {
            "pending_operations": int(status == "pending"),
            "failed_operations": int(status == "failed"),
            "failed_consolidation": int(status == "gave up on a fact"),
            "operations_by_status": {status: 1},
        }

    def log(self, bank, body):
        read, written = (bank.retains * count for count in vars(self.logged).values())
        tokens = {"input": read, "output": written, "cached": 0, "thoughts": 0, "total": read + written}
        bucket = {"time": NOW, "statuses": {"success": 2}, "total": 2, "tokens": tokens}
        return {"period": "30d", "trunc": "day", "start": NOW, "buckets": [bucket]}

    def recall(self, bank, body):
        """The facts that have the query's last word, and then an observation made from all facts."""
        self.recalls.append(body)
        facts = {
            f"fact-{n}": {"id": f"fact-{n}", "text": fact_in(item), "document_id": item["document_id"]}
            for n, item in enumerate(bank.retained)
        }
        results = [fact for fact in facts.values() if body["query"].split()[-1].strip("?") in fact["text"]]
        if facts and bank.observes and not bank.statuses:
            results.append({"id": "o", "text": "Noted.", "document_id": None, "source_fact_ids": list(facts)})
        is_whole = body["include"]["source_facts"]["max_tokens"] == -1
        return {"results": results, "source_facts": facts if is_whole else None}


def fact_in(item):
    return "\n".join(f"{turn['role']}: {turn['content']}" for turn in json.loads(item["content"]))


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        if self.server.key and self.headers["authorization"] != f"Bearer {self.server.key}":
            status, reply = 401, {"detail": "Invalid API key"}
        else:
            status, reply = self.server.answer(self.command, urlsplit(self.path).path, body)
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

    do_GET = do_PUT = do_POST = do_DELETE = respond

    def log_message(self, *args):
        pass
