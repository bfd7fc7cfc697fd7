def test_a_run_and_its_archive_differ_in_no_setting(command):
    command("run study/pilot.yaml --out out --formats none")
    command("archive out -o run.zip")
    code, printed, _ = command("diff out run.zip")
    assert (code, "on the same data" in printed, "dataset." in printed) == (0, True, False)
