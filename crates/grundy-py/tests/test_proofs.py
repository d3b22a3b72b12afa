"""Proofs from Python, and their certificates in the hands of another solver."""

import grundy
import pytest
import z3

TAKE = "L = R = 1\ndef moves(n):\n    return [n - k for k in range(L, min(R, n) + 1)]\n"


def answers(certificate):
    context, limited = z3.Context(), certificate.replace("(check-sat)", "(set-option :timeout 20000)(check-sat)")
    return z3.Z3_eval_smtlib2_string(context.ref(), limited).split()


def pairs(a, b):
    if a and b:
        yield a - 1, b - 1


def test_a_function_has_a_proof_or_a_counterexample():
    proof = grundy.prove(pairs, "0..", "0..", value="min(a, b) % 2")
    assert proof
    assert "Play ends" in str(proof)
    refuted = grundy.prove(pairs, "0..", range(9), loses="a % 2 == 0")
    assert (bool(refuted), refuted.counterexample.position, refuted.certificate) == (False, (1, 0), None)


@pytest.mark.parametrize(
    ("options", "law"),
    [
        ({"settings": {"L": 2, "R": 5}}, {"value": "n % 7 // 2"}),
        ({"settings": {"R": 3}, "misere": True}, {"loses": "n % -4 == -3"}),
        ({"constants": {"R": "1.."}}, {"value": "n % (R + 1)"}),
    ],
)
def test_z3_agrees_with_every_obligation(tmp_path, options, law):
    (tmp_path / "take.py").write_text(TAKE)
    certificate = grundy.prove(tmp_path / "take.py", "0..", **law, **options).certificate
    assert answers(certificate) == ["unsat"] * certificate.count("(check-sat)")
    assert "; reaches" in certificate


def test_the_bit_operations_of_a_certificate_are_pythons():
    certificate = grundy.prove("nim", "0..", value="n ^ 0 | n").certificate
    definitions = certificate[certificate.index("(define-fun-rec bit-and") : certificate.index("(define-fun-rec smear")]
    for a, b in (12, 10), (-7, 22), (5, -9), (-3, -14):
        x, y = (z3.IntVal(it).sexpr() for it in (a, b))
        values = {"bit-and": a & b, "bit-or": a | b, "bit-xor": a ^ b}
        facts = " ".join(f"(= ({name} {x} {y}) {z3.IntVal(value).sexpr()})" for name, value in values.items())
        assert answers(f"{definitions}(assert (not (and {facts})))(check-sat)") == ["unsat"]


def test_a_law_solves_a_far_position():
    answer = grundy.solve(pairs, (10**18, 10**17 + 1))
    assert (answer.engine, answer.value, answer.moves[0].to) == ("law", 1, ((10**18 - 1, 10**17),))
