title: kubeadm stops managing kube-dns
why: >-
  kubeadm deprecated kube-dns in 1.18 and dropped it in 1.21. With `dns.type: kube-dns` in its
  ConfigMap, the upgrade succeeds but silently skips the DNS add-on, so kube-dns gets no more
  updates. With parts of CoreDNS left beside kube-dns, kubeadm fails.
looks_at: >-
  `dns.type` in kubeadm's ClusterConfiguration, and workloads that run the kube-dns image. The
  Service and the label named `kube-dns`, which CoreDNS uses too, and NodeLocal DNSCache are no
  finding.
references:
  - https://kubernetes.io/docs/tasks/administer-cluster/coredns/
  - https://github.com/kubernetes/kubernetes/pull/86574
  - https://github.com/kubernetes/kubernetes/pull/99646
facts:
  corefile:
    reads: {kind: ConfigMap, namespace: kube-system, name: coredns, metadata_only: true}
    collect: '[object.metadata.name]'
  # kubeadm finds the DNS add-on by this label, however many replicas it has.
  addons:
    reads: &addons {kind: apps/Deployment, namespace: kube-system, labels: {k8s-app: kube-dns}}
    collect: '[object.metadata.name]'
cases:
  - name: setting
    reads: kubeadm-config
    timeline:
      - {release: '1.18', effect: deprecated}
      - {release: '1.21', effect: behaviour-changes}
    match: &setting config.?dns.?type.orValue('') == 'kube-dns'
    subject: setting
    message: 'sets `dns.type: kube-dns`; from 1.21 kubeadm silently stops managing DNS'
    fix: >-
      While on 1.20 or earlier, set `dns.type: CoreDNS` and run `kubeadm upgrade apply` for the
      present version. On a later one, remove `dns.type`, run `kubeadm init phase addon coredns`
      and delete the kube-dns Deployment. Check that stub domains and upstream servers are in the
      Corefile.

  - name: leftover-corefile
    reads: kubeadm-config
    timeline: &fails
      - {release: '1.21', effect: stops-working}
    only_when_crossed: true
    applies: cluster.distribution == 'kubeadm'
    match: *setting
    confirm: size(facts.corefile) > 0 && !('coredns' in facts.addons)
    subject: setting
    message: >-
      sets `dns.type: kube-dns` while a `coredns` ConfigMap is left without its Deployment, so
      `kubeadm upgrade apply` fails
    fix: >-
      Save and delete the ConfigMap `kube-system/coredns`. Then, before 1.21, set
      `dns.type: CoreDNS` and run `kubeadm upgrade apply` for the present version.

  - name: two-deployments
    reads: *addons
    origins: [live]
    distributions: [kubeadm]
    timeline: *fails
    match: >-
      object.?spec.?template.?spec.?containers.orValue([]).exists(c,
        image(c.?image.orValue('')).name.matches('^(k8s-dns-kube-dns|kubedns)(-[a-z0-9]+)?$'))
    confirm: size(facts.addons) > 1
    subject: workload
    message: >-
      runs kube-dns and shares the label `k8s-app=kube-dns` with
      {{ facts.addons.filter(name, name != ref.name) }}, so `kubeadm upgrade plan` fails
    fix: >-
      Finish the move to CoreDNS: check that it answers, then run
      `kubectl -n kube-system delete deployment {{ ref.name }}`. Scaling to zero is not enough.

  - name: workload
    reads: pod-spec
    origins: [live]
    timeline:
      - {release: '1.18', effect: deprecated}
    match: >-
      object.?spec.?replicas.orValue(1) != 0 && containers.exists(c, c.?image.orValue('').contains('dns')
        && image(c.image).name.matches('^(k8s-dns-kube-dns|kubedns)(-[a-z0-9]+)?$'))
    subject: workload
    message: runs kube-dns, which CoreDNS has replaced as the default cluster DNS
    fix: >-
      Move to CoreDNS, with your stub domains and upstream servers, then delete this workload.
      Keep the Service `kube-dns`. Where a provider runs kube-dns, it also updates it.

examples:
  - name: the setting and its workload
    from: '1.20'
    objects:
      - &config
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: kubeadm-config, namespace: kube-system}
        data: {ClusterConfiguration: 'dns: {type: kube-dns}'}
      - &kube-dns
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: kube-dns, namespace: kube-system, labels: {k8s-app: kube-dns}}
        spec:
          template: &template
            spec: {containers: [{name: kubedns, image: 'k8s.gcr.io/k8s-dns-kube-dns:1.14.13'}]}
    expect:
      - {case: setting, severity: warning, release: '1.21', object: ConfigMap kube-system/kubeadm-config}
      - {case: workload, severity: warning, object: Deployment kube-system/kube-dns}

  - name: a leftover Corefile fails the upgrade
    from: '1.20'
    objects:
      - *config
      - &corefile {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system}}
    expect:
      - {case: leftover-corefile, severity: blocker, release: '1.21'}

  - name: both Deployments fail the plan
    from: '1.20'
    objects:
      - *config
      - *corefile
      - *kube-dns
      - &coredns
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: coredns, namespace: kube-system, labels: {k8s-app: kube-dns}}
        spec: {template: {spec: {containers: [{name: coredns, image: 'k8s.gcr.io/coredns:1.7.0'}]}}}
    expect:
      - {case: setting, severity: warning}
      - {case: two-deployments, severity: blocker, object: Deployment kube-system/kube-dns, message: with coredns}

  - name: the provider manages it
    from: v1.33.2-gke.100
    objects:
      - apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: kube-dns
          namespace: kube-system
          labels: {k8s-app: kube-dns, addonmanager.kubernetes.io/mode: Reconcile}
        spec: {template: *template}
    expect:
      - {case: workload, severity: info}

  - name: look-alikes
    from: '1.20'
    objects:
      - apiVersion: v1
        kind: ConfigMap
        metadata: {name: kubeadm-config, namespace: kube-system}
        data: {ClusterConfiguration: 'dns: {type: CoreDNS}'}
      - *corefile
      - *coredns
      - {apiVersion: v1, kind: Service, metadata: {name: kube-dns, namespace: kube-system}}
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: node-local-dns, namespace: kube-system}
        spec: {template: {spec: {containers: [{name: cache, image: 'registry.k8s.io/dns/k8s-dns-node-cache:1.22.20'}]}}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: scaled-down, namespace: kube-system}
        spec: {replicas: 0, template: *template}
    expect: []
    outcome: passed
